//! Keeping other sites' pages away from a server on the user's own machine.
//!
//! Any page can send a request to loopback, and the browser then names that page's site in
//! `Origin`. A site can also point its own name at loopback, which shows in `Host`.

use std::net::IpAddr;

use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;

use crate::failure::Failure;

pub(crate) async fn refuse_foreigners(
    State(on_loopback): State<bool>,
    request: Request,
    next: Next,
) -> Result<Response, Failure> {
    let headers = request.headers();
    let header = move |name| headers.get(name).map(|value| value.to_str().unwrap_or(""));
    let (host, origin) = (header(header::HOST).unwrap_or(""), header(header::ORIGIN));
    if on_loopback && !names_loopback(host) {
        return Err(Failure::request(
            StatusCode::FORBIDDEN,
            "the Host header must name this machine's loopback, such as localhost",
        ));
    }
    if origin.is_some_and(|origin| {
        origin.split_once("://").is_none_or(|(_, site)| !site.eq_ignore_ascii_case(host))
    }) {
        return Err(Failure::request(
            StatusCode::FORBIDDEN,
            "requests from another site's pages are refused",
        ));
    }
    Ok(next.run(request).await)
}

fn names_loopback(host: &str) -> bool {
    host.parse::<Authority>().is_ok_and(|authority| {
        let name = authority.host().trim_matches(['[', ']']);
        !host.contains('@')
            && (name.eq_ignore_ascii_case("localhost")
                || name.parse::<IpAddr>().is_ok_and(|it| it.is_loopback()))
    })
}
