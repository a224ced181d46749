//! What comes with the binary: its notices, its shell completions and its health check.

use crate::support::*;

fn printed(arguments: &[&str]) -> String {
    let output = command().args(arguments).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_notices_name_what_is_shipped_as_the_lock_file_has_it() {
    let notices = printed(&["notices"]);
    let served = TestServer::start().anonymous().fetch("/notices.txt", &[]);
    assert_eq!((served.header("content-type"), &served.text()), ("text/plain; charset=utf-8", &notices));

    for name in ["ring", "prometheus", "option-ext", "leptos", "libsqlite3-sys"] {
        let locked =
            include_str!("../../../Cargo.lock").split(&format!("name = \"{name}\"\nversion = \"")).nth(1);
        let version = locked.unwrap().split('"').next().unwrap();
        assert!(notices.contains(&format!("\n{name} {version}, under ")), "{name}");
    }
    for text in [
        "SmartBear Software",
        "Mozilla Public License Version 2.0",
        "Apache License",
        "Microsoft Corporation",
    ] {
        assert!(notices.contains(text), "{text}");
    }
    for tool in ["\nproptest ", "\nwalrus ", "\nserde_derive ", ROOT] {
        assert!(!notices.contains(tool), "{tool}");
    }
}

#[test]
#[cfg(unix)]
fn bash_completes_commands_and_flags() {
    let complete = |words: &str| {
        let script = printed(&["completions", "bash"])
            + &format!("COMP_WORDS=(tictactoe {words}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))\n")
            + r#"_tictactoe tictactoe "${COMP_WORDS[COMP_CWORD]}" ""; echo "${COMPREPLY[@]}""#;
        String::from_utf8(std::process::Command::new("bash").args(["-c", &script]).output().unwrap().stdout)
            .unwrap()
    };
    assert_eq!([complete("ad"), complete("admin prune --dr")], ["admin\n", "--dry-run\n"]);
}

#[test]
fn the_health_check_fails_without_a_server_or_its_database() {
    let mut server = TestServer::on_sqlite(&[]);
    let address = server.address.clone();
    let check = ["health", "--listen", &address];
    assert_eq!(printed(&check), "ok\n");
    server.sql("DROP TABLE health");
    assert!(failure(&check).contains("cannot use its database"));
    server.kill();
    assert!(failure(&check).contains("no healthy server answers"));
}
