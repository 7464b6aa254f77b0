//! Who is let in: a request must name this server, come from its own page, and carry the token.

use std::sync::Arc;

use anyhow::{Result, anyhow};
use axum::extract::{Request, State};
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use subtle::ConstantTimeEq;

/// On every answer. The page's own policy, in its text, allows only its one script.
const HEADERS: [(HeaderName, &str); 4] = [
    (header::CACHE_CONTROL, "no-store"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::CONTENT_SECURITY_POLICY, "frame-ancestors 'none'"),
];

pub struct Door {
    /// As a browser names this server.
    host: String,
    token: String,
}

impl Door {
    pub fn new(port: u16) -> Result<Self> {
        let mut secret = [0; 16];
        getrandom::fill(&mut secret).map_err(|error| anyhow!("the system gives no random numbers: {error}"))?;
        let host = if port == 80 { "127.0.0.1".to_owned() } else { format!("127.0.0.1:{port}") };
        Ok(Self { host, token: format!("{:032x}", u128::from_be_bytes(secret)) })
    }

    pub fn address(&self) -> String {
        format!("http://{}/?token={}", self.host, self.token)
    }

    fn objection(&self, request: &Request) -> Option<&'static str> {
        let all = |name| request.headers().get_all(name).iter();
        let mut tokens =
            request.uri().query().unwrap_or_default().split('&').filter_map(|it| it.strip_prefix("token="));
        if !all(header::HOST).eq([&self.host]) {
            Some("The studio answers only to 127.0.0.1. Use the address that `petmind studio` printed.")
        } else if all(header::ORIGIN).any(|origin| *origin != format!("http://{}", self.host)) {
            Some("The studio answers only to its own page.")
        } else if !tokens.next().is_some_and(|token| token.as_bytes().ct_eq(self.token.as_bytes()).into()) {
            Some("The token is missing or old. Use the whole address that `petmind studio` printed.")
        } else {
            None
        }
    }
}

pub async fn guard(State(door): State<Arc<Door>>, request: Request, next: Next) -> Response {
    let mut response = match door.objection(&request) {
        Some(why) => (StatusCode::FORBIDDEN, why).into_response(),
        None => next.run(request).await,
    };
    response.headers_mut().extend(HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}
