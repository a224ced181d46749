use std::{io::Write, net::TcpStream};

use super::{Client, TEST_TIMEOUT, Value};

/// A long poll that has been sent. Dropping it hangs up.
pub struct Poll(TcpStream);

impl Poll {
    pub fn send(client: &Client, route: &str) -> Self {
        let mut stream = TcpStream::connect(&client.address).unwrap();
        stream.set_read_timeout(Some(TEST_TIMEOUT)).unwrap();
        let token = client.token.as_ref().map(|token| format!("Authorization: Bearer {token}\r\n"));
        let head = format!("GET /api/v1{route} HTTP/1.1\r\nHost: {}\r\n", client.address);
        let request = format!("{head}{}Connection: close\r\n\r\n", token.unwrap_or_default());
        stream.write_all(request.as_bytes()).unwrap();
        Self(stream)
    }

    /// Waits for the answer, and returns its body.
    pub fn answer(self) -> Value {
        let response = std::io::read_to_string(self.0).unwrap();
        serde_json::from_str(response.split_once("\r\n\r\n").unwrap().1).unwrap()
    }
}
