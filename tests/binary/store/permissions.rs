//! No other account on the machine can read the database, its log or a backup.

use std::{
    fs::{self, File, Permissions},
    os::unix::fs::{MetadataExt, PermissionsExt},
    path::Path,
};

use crate::support::*;

fn mode(path: impl AsRef<Path>) -> u32 {
    fs::metadata(path).unwrap().permissions().mode() & 0o777
}

fn modes_in(folder: &Path) -> Vec<(String, u32)> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let mut modes =
        Vec::from_iter(entries.map(|entry| (entry.file_name().into_string().unwrap(), mode(entry.path()))));
    modes.sort();
    modes
}

#[test]
fn new_files_are_private_and_a_start_makes_the_existing_ones_so() {
    let parent = tempfile::TempDir::new().unwrap();
    let folder = parent.path().join("new");
    let database = folder.join("games.db").display().to_string();
    let mut server = TestServer::on(&database, &[]);
    let back_up = |to: &str| {
        let mut backup = command();
        backup.current_dir(&folder).args(["backup", to, "--database", &database]);
        backup
    };
    assert!(back_up("backup.db").output().unwrap().status.success());
    assert!(back_up("-").stdout(File::create(folder.join("piped.db")).unwrap()).status().unwrap().success());
    let names = ["backup.db", "games.db", "games.db-shm", "games.db-wal", "games.db.lock", "piped.db"];
    let mut expected = Vec::from(names.map(|name| (name.to_owned(), 0o600)));
    assert_eq!((mode(&folder), modes_in(&folder)), (0o700, expected.clone()));

    server.kill();
    fs::write(folder.join("readme.txt"), "Not the server's.").unwrap();
    for (name, _) in modes_in(&folder) {
        fs::set_permissions(folder.join(name), Permissions::from_mode(0o644)).unwrap();
    }
    server.start_again();
    expected.push(("readme.txt".to_owned(), 0o644));
    assert_eq!(modes_in(&folder), expected);
    // Without SQLite's lock on the log's index, the next backup would truncate that under the server.
    if let Ok(locks) = fs::read_to_string("/proc/locks") {
        assert!(locks.contains(&format!(":{} ", fs::metadata(folder.join("games.db-shm")).unwrap().ino())));
    }
}
