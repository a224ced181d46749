//! The cookie from which the page recovers its token.

use crate::support::*;

const FROM_PAGE: (&str, &str) = ("tictactoe-present", "true");

/// Gives the `Set-Cookie` headers.
fn put(server: &TestServer, origin: &str, session: &Value) -> Vec<String> {
    let headers = [FROM_PAGE, ("origin", origin)];
    let answer =
        server.anonymous().try_request("PUT", "/api/v1/session", &headers, session.to_string().as_bytes());
    Vec::from_iter(
        answer.unwrap().headers.get_all("set-cookie").iter().map(|line| line.to_str().unwrap().to_owned()),
    )
}

fn pair(set_cookie: &str) -> &str {
    set_cookie.split(';').next().unwrap()
}

#[test]
fn only_the_page_gets_the_token_back_and_only_until_it_is_signed_out() {
    let server = TestServer::start();
    let (ann, earlier, browser) = (server.guest(), server.guest(), server.anonymous());
    let session = json!({"token": ann.token, "name": "Zoë; \"x\"", "earlier_tokens": [earlier.token]});
    let cookies = put(&server, "http://example.com", &session);
    let cookie = ("cookie", pair(&cookies[0]));
    let recovered =
        browser.fetch("/api/v1/session", &[cookie, FROM_PAGE, ("origin", "http://other.example")]);
    assert_eq!((recovered.ok(), recovered.header("access-control-allow-origin")), (session, ""));

    browser.fetch("/api/v1/guests/me", &[cookie, FROM_PAGE]).refused(401, "unauthorized");
    browser.fetch("/api/v1/session", &[cookie]).refused(403, "turned_off");
    browser
        .fetch("/api/v1/session", &[cookie, FROM_PAGE, ("sec-fetch-site", "same-site")])
        .refused(403, "turned_off");
    let asking = [("origin", "http://other.example"), ("access-control-request-method", "PUT")];
    let preflight = browser.try_request("OPTIONS", "/api/v1/session", &asking, b"").unwrap();
    assert_eq!(preflight.header("access-control-allow-origin"), "");

    assert_eq!(ann.sign_out("this").status, 204);
    let left = browser.fetch("/api/v1/session", &[cookie, FROM_PAGE]).ok();
    assert_eq!(left, json!({"token": null, "name": null, "earlier_tokens": [earlier.token]}));
}

#[test]
fn the_cookies_are_hidden_from_scripts_and_the_token_goes_to_one_path() {
    let server = TestServer::with_flags(&["--public-url", "https://example.com/ttt"]);
    let cookies =
        put(&server, "https://example.com", &json!({"token": server.guest().token, "earlier_tokens": []}));
    assert!(
        cookies[0]
            .ends_with("; Path=/ttt/api/v1/session; Max-Age=34560000; HttpOnly; SameSite=Strict; Secure")
    );
    assert_eq!(
        cookies[1],
        "tictactoe-has-session=1; Path=/ttt/; Max-Age=34560000; HttpOnly; SameSite=Lax; Secure"
    );
    let removals = put(&server, "https://example.com", &json!({"earlier_tokens": []}));
    assert_eq!(
        Vec::from_iter(removals.iter().map(|line| line.contains("=; ") && line.contains("Max-Age=0"))),
        [true; 2]
    );
}
