//! The server's paths, its site, and its check of `Origin`.

use std::{fs, io::ErrorKind};

use super::harness::*;
use crate::server::Embedded;

#[test]
fn only_the_own_page_and_listed_ones_open_sockets() {
    let flags = ["--public-url", "https://play.example.org/games", "--allow-origin", "https://pages.example.org:443"];
    let server = TestServer::start(&flags);
    for (origin, is_allowed) in [
        (format!("http://{}", server.address()).as_str(), true),
        ("https://play.example.org", true),
        ("https://pages.example.org", true),
        ("http://play.example.org", false),
        ("https://play.example.org.example.com", false),
        ("http://127.0.0.1:1", false),
        ("null", false),
    ] {
        assert_eq!(server.connect_with(&[("origin", origin)]).is_some(), is_allowed, "{origin}");
    }
}

#[test]
fn a_server_with_no_site_says_what_it_is() {
    let server = TestServer::start(&[]);
    assert!(server.get("/", "").contains("scripts/web"));
    assert!(server.get("/index.js", "").starts_with("HTTP/1.1 404"));
    // On a busy machine a beat can be late.
    while !server.get("/health", "").starts_with("HTTP/1.1 200") {}
}

#[test]
fn only_a_release_is_cached_and_only_the_site_is_served() {
    let folder = tempfile::tempdir().unwrap();
    let site = folder.path().join("site");
    fs::create_dir_all(site.join("release-1")).unwrap();
    for name in ["index.html", "release-1/game.wasm", "release-1/game.wasm.br", "../private.txt"] {
        fs::write(site.join(name), name).unwrap();
    }
    let server = TestServer::start(&["--site", site.to_str().unwrap()]);
    let page = server.get("/", "");
    assert!(page.contains("cache-control: no-cache") && page.ends_with("index.html"));
    let game = server.get("/release-1/game.wasm", "Accept-Encoding: gzip, br\r\n");
    assert!(game.contains("immutable") && game.contains("application/wasm") && game.ends_with("game.wasm.br"));
    for path in ["/release-2/game.wasm", "/../private.txt", "/%2e%2e/private.txt"] {
        let response = server.get(path, "");
        assert!(response.starts_with("HTTP/1.1 404") && !response.contains("immutable"), "{path}");
    }
}

#[test]
fn a_port_that_is_taken_is_reported_as_that() {
    let server = TestServer::start(&[]);
    let second = Embedded::start(server.address().parse().unwrap(), server.folder.path().join("other.sqlite"), None);
    assert_eq!(second.err().map(|error| error.kind()), Some(ErrorKind::AddrInUse));
}
