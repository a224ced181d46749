#![cfg(feature = "page")]

use crate::support::*;

fn assets_of(html: &str) -> Vec<String> {
    html.split("\"assets/")
        .skip(1)
        .map(|rest| format!("/assets/{}", rest.split('"').next().unwrap()))
        .collect()
}

#[test]
fn the_page_is_served_with_a_strict_policy() {
    let server = TestServer::start();
    for path in ["/", "/play/7", "/g/AAAAAAAA"] {
        let page = server.anonymous().fetch(path, &[]);
        assert_eq!((page.status, page.header("cache-control")), (200, "no-cache"));
        let policy = page.header("content-security-policy");
        assert!(policy.starts_with("default-src 'none'") && !policy.contains("'unsafe-"), "{policy}");
    }
    for (path, is_menu) in [
        ("/", true),
        ("/new", false),
        ("/history", false),
        ("/analyse", false),
        ("/saves", false),
        ("/devices", false),
        ("/learn/fork", false),
        ("/daily", false),
    ] {
        let html = server.anonymous().fetch(path, &[]).text();
        assert!(!html.contains("{{"), "{html}");
        assert_eq!(!html.contains(r#"id="early-menu" class="home" hidden"#), is_menu, "{path}");
    }
    let compressed = server.anonymous().fetch("/", &[("accept-encoding", "gzip, br")]);
    assert_eq!(
        (compressed.header("content-encoding"), compressed.header("vary")),
        ("gzip", "accept-encoding, accept-language, cookie")
    );
    let unpacked = std::io::read_to_string(flate2::read::GzDecoder::new(&*compressed.bytes)).unwrap();
    assert_eq!(unpacked, server.anonymous().fetch("/", &[]).text());
    let unknown = server.anonymous().fetch("/nowhere", &[("accept", "text/html")]);
    assert_eq!((unknown.status, unknown.header("content-type")), (404, "text/html; charset=utf-8"));
}

#[test]
fn the_page_comes_in_the_chosen_language_or_else_the_browsers() {
    let server = TestServer::start();
    for (accepted, cookies, language) in [
        ("", "", "en"),
        ("de-AT,de;q=0.9,en;q=0.8", "", "de"),
        ("en;q=0.5, FR-ca", "", "fr"),
        ("nl, pt-PT;q=0.9, en;q=0.8", "", "pt"),
        ("zh-CN", "", "zh-Hans"),
        ("zh-Hant-TW,en-US;q=0.8", "", "en"),
        ("zh-HK, de;Q=0.9", "", "de"),
        ("zh-Hans-HK", "", "zh-Hans"),
        ("en;Q=0.1, fr", "", "fr"),
        ("es;q=0, ko, *", "", "en"),
        ("deu, ;q=NaN, -", "", "en"),
        ("de", "other=1; tictactoe-language=ar", "ar"),
        ("de", "tictactoe-language=\"><script>", "de"),
        ("de", "tictactoe-languages=ar", "de"),
    ] {
        let page = server.anonymous().fetch("/", &[("accept-language", accepted), ("cookie", cookies)]);
        assert_eq!(page.header("content-language"), language, "{accepted} with {cookies}");
        let direction = if language == "ar" { "rtl" } else { "ltr" };
        assert!(page.text().contains(&format!(r#"<html lang="{language}" dir="{direction}">"#)));
        assert_eq!(page.text().contains("Play the computer"), language == "en");
    }
}

#[test]
fn the_server_sets_the_language_cookie_and_each_visit_renews_it() {
    let server = TestServer::start();
    let cookie =
        |path, headers: &[_]| server.anonymous().fetch(path, headers).header("set-cookie").to_owned();
    let expected = "tictactoe-language=de; Path=/; Max-Age=34560000; HttpOnly; SameSite=Lax";
    assert_eq!(cookie("/?language=de", &[("cookie", "tictactoe-language=fr")]), expected);
    assert_eq!(cookie("/learn", &[("cookie", "tictactoe-language=de"), ("accept", "text/html")]), expected);
    assert_eq!(cookie("/?language=xx", &[("accept-language", "de"), ("accept", "text/html")]), "");
}

#[test]
fn assets_are_precompressed_and_cached_for_good() {
    let server = TestServer::start();
    let browser = server.anonymous();
    let assets = assets_of(&browser.fetch("/", &[]).text());
    assert!(
        assets.iter().all(|asset| browser.fetch(asset, &[]).header("cache-control").contains("immutable"))
    );
    let wasm = assets.iter().find(|asset| asset.ends_with(".wasm")).unwrap();
    for (accepted, sent) in [("gzip, br", "br"), ("gzip, br;q=0", "gzip"), ("identity", "")] {
        let answer = browser.fetch(wasm, &[("accept-encoding", accepted)]);
        assert_eq!(
            (answer.header("content-encoding"), answer.header("content-type")),
            (sent, "application/wasm")
        );
    }
    browser.fetch("/assets/page-000000000000.js", &[]).refused(404, "not_found");
}

#[test]
fn an_invite_has_a_link_preview() {
    let server = TestServer::start();
    let html = server.anonymous().fetch("/g/AAAAAAAA", &[]).text();
    assert!(html.contains(r#"og:title" content="Join my game of tic-tac-toe""#));
    let image = html.split(&format!(r#"og:image" content="http://{}"#, server.address)).nth(1).unwrap();
    assert_eq!(
        server.anonymous().fetch(image.split('"').next().unwrap(), &[]).header("content-type"),
        "image/png"
    );
    server.anonymous().fetch("/", &[("host", "\"><script>")]).refused(400, "bad_request");
}

#[test]
fn a_public_url_is_the_base_of_links_and_its_sub_path_is_optional() {
    let server = TestServer::with_flags(&["--public-url", "https://example.com/ttt/"]);
    let game = server.guest().create(json!({}));
    assert_eq!(game["url"], format!("https://example.com/ttt/g/{}", id(&game)));
    let browser = server.anonymous();
    for prefix in ["", "/ttt"] {
        assert!(
            browser
                .fetch(&format!("{prefix}/g/{}", id(&game)), &[])
                .text()
                .contains(r#"<base href="/ttt/">"#)
        );
        assert_eq!(
            browser.fetch(&format!("{prefix}/api/v1/games/{}?after=0", id(&game)), &[]).ok()["id"],
            game["id"]
        );
    }
    assert_eq!(browser.fetch("/ttt", &[]).status, 200);
    assert_eq!(browser.fetch("/tttt", &[]).status, 404);
}

#[test]
fn home_says_whether_someone_waits_for_a_quick_match() {
    let server = TestServer::start();
    let (ann, says_so) =
        (server.guest(), || server.anonymous().fetch("/", &[]).text().contains("someone-waits"));
    ann.quick_match();
    assert!(says_so());
    ann.leave_quick_match();
    assert!(!says_so());
}
