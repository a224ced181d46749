//! Accepts connections. This is not `axum::serve`, which lets slow headers wait forever.

use std::{convert::Infallible, io, net::SocketAddr, pin::pin, sync::Arc, time::Duration};

use axum::{
    Router,
    extract::Request,
    http::{HeaderValue, header},
    response::Response,
};
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tictactoe_shared::protocol::endpoints::SERVER_HEADER;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tower::ServiceExt;

use super::{
    app::App,
    client::{ClientInfo, is_trusted_proxy},
    routes,
    unread_body::BodyTracker,
};

const MAX_HEADER_BYTES: usize = 32 * 1024;
const MAX_HEADERS: usize = 500;
/// Deep enough for every client to come back at once after a restart.
const BACKLOG: u32 = 4096;

pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let a second server share the port.
    #[cfg(unix)]
    socket.set_reuseaddr(true)?;
    // Accepted sockets inherit this. It drops a peer that stops reading its answers.
    #[cfg(target_os = "linux")]
    socket2::SockRef::from(&socket).set_tcp_user_timeout(Some(Duration::from_secs(60)))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

pub async fn accept_connections(listener: TcpListener, app: Arc<App>) {
    let router = routes::router(&app);
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => drop(app.tasks.spawn(serve(stream, peer, router.clone(), app.clone()))),
            Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
            // Most likely out of file descriptors, until some connections close.
            Err(error) => {
                tracing::warn!(cause = error.to_string(), "cannot accept a connection");
                tokio::time::sleep(Duration::from_millis(250)).await;
            }
        }
    }
}

async fn serve(stream: TcpStream, peer: SocketAddr, router: Router, app: Arc<App>) {
    let _ = stream.set_nodelay(true);
    let service = service_fn(|request| answer(request, peer, &router, &app));
    let is_proxy = is_trusted_proxy(peer.ip(), &app.trusted_proxies);
    let header_timeout = if is_proxy { app.timeouts.idle_proxy } else { app.timeouts.request_headers };
    let mut connection = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(header_timeout)
            .max_headers(MAX_HEADERS)
            .max_buf_size(MAX_HEADER_BYTES)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades()
    );
    // A client that hangs up or sends invalid HTTP is routine, so no outcome is logged.
    if app.stopping.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        let _ = connection.await;
    }
}

/// What every request goes through, around its route.
async fn answer(
    mut request: Request<Incoming>,
    peer: SocketAddr,
    router: &Router,
    app: &App,
) -> Result<Response, Infallible> {
    let client = ClientInfo::identify(peer.ip(), request.headers(), &app.trusted_proxies);
    request.extensions_mut().insert(client);
    let (method, uri) = (request.method().clone(), request.uri().clone());
    let (head, body) = request.into_parts();
    let (body, body_tracker) = BodyTracker::follow(body);
    let mut response = router.clone().oneshot(Request::from_parts(head, body)).await?;

    let status = response.status();
    app.metrics.responses.with_label_values(&[status.as_str()]).inc();
    tracing::debug!(
        method = method.as_str(),
        path = uri.path(),
        status = status.as_u16(),
        "answered a request"
    );
    let headers = response.headers_mut();
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(SERVER_HEADER, HeaderValue::from_static("1"));
    if body_tracker.may_be_unread(status) {
        headers.entry(header::CONNECTION).or_insert(HeaderValue::from_static("close"));
    }
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    Ok(response)
}
