//! Serving the web page's files.

use std::{
    env,
    path::{Path, PathBuf},
};

use axum::{
    Router,
    extract::Request,
    http::{HeaderValue, header},
    middleware::{self, Next},
    response::{Html, Response},
    routing::get,
};
use tower_http::services::ServeDir;

const NO_SITE: &str = "<!doctype html>
<meta charset=\"utf-8\">
<meta name=\"viewport\" content=\"width=device-width\">
<title>Folkboard server</title>
<h1>This Folkboard server has no web page</h1>
<p>The Folkboard program and <code>folkboard-cli room</code> can join its rooms by their links.
<p>To play in a browser, build the page with <code>scripts/web</code>, and start the server with <code>--site dist</code>.
<h1 lang=\"zh\">此 Folkboard 服务器没有网页</h1>
<p lang=\"zh\">可以用 Folkboard 程序打开房间链接。要在浏览器中玩，请先运行 <code>scripts/web</code>，再用 <code>--site dist</code> 启动服务器。
";

/// The built web page: `dist` in the working folder, `site` beside the program, or where the Debian package puts it.
pub fn find_site() -> Option<PathBuf> {
    let installed = |program: PathBuf| ["site", "../share/folkboard/site"].map(|path| program.with_file_name(path));
    let beside_program = env::current_exe().into_iter().flat_map(installed);
    [PathBuf::from("dist")].into_iter().chain(beside_program).find(|folder| folder.join("index.html").is_file())
}

pub fn routes(site: Option<&Path>) -> Router {
    let Some(folder) = site else { return Router::new().route("/", get(Html(NO_SITE))) };
    let files = ServeDir::new(folder).precompressed_br().precompressed_gzip();
    Router::new().fallback_service(files).layer(middleware::from_fn(set_caching))
}

/// A release's files never change. The others name the current release, so a browser must ask for them each time.
async fn set_caching(request: Request, next: Next) -> Response {
    let is_release = request.uri().path().starts_with("/release-");
    let mut response = next.run(request).await;
    let is_lasting = is_release && response.status().is_success();
    let caching = if is_lasting { "public, max-age=31536000, immutable" } else { "no-cache" };
    let headers = response.headers_mut();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}
