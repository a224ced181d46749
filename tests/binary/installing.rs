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
    let served = Server::start().anonymous().fetch("/notices.txt", &[]);
    assert_eq!((served.header("content-type"), &served.text()), ("text/plain; charset=utf-8", &notices));

    for name in ["ring", "prometheus", "option-ext", "leptos", "libsqlite3-sys"] {
        let locked =
            include_str!("../../Cargo.lock").split(&format!("name = \"{name}\"\nversion = \"")).nth(1);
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
