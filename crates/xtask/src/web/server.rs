//! A file server for trying the site on this computer.

use std::{
    fs,
    io::{self, BufRead, BufReader, Read, Write},
    net::{Ipv4Addr, TcpListener, TcpStream},
    path::{Path, PathBuf},
    thread,
};

use anyhow::{Context, Result};

const LONGEST_REQUEST: u64 = 64 * 1024;

pub fn serve(site: &Path, port: u16) -> Result<()> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .with_context(|| format!("cannot listen on port {port}; choose another with --port"))?;
    println!("Serving http://localhost:{}/ until Ctrl+C.", listener.local_addr()?.port());
    for connection in listener.incoming().flatten() {
        let site = site.to_owned();
        // A failure only means that the browser hung up.
        thread::spawn(move || answer(&site, &connection).ok());
    }
    Ok(())
}

fn answer(site: &Path, mut connection: &TcpStream) -> io::Result<()> {
    let lines = BufReader::new(connection.take(LONGEST_REQUEST)).lines().map_while(Result::ok);
    let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    let file = head.first().and_then(|request| requested_file(request));
    let found = file.and_then(|file| Some((media_type(&file), fs::read(site.join(&file)).ok()?)));
    let (status, (media_type, body)) = match found {
        Some(found) => ("200 OK", found),
        None => ("404 Not Found", ("text/plain", b"Not found".to_vec())),
    };
    write!(
        connection,
        "HTTP/1.1 {status}\r\nContent-Type: {media_type}\r\nContent-Length: {}\r\n\
         Cache-Control: no-cache\r\nConnection: close\r\n\r\n",
        body.len()
    )?;
    connection.write_all(&body)
}

/// The file that a request line asks for, if it lies inside the site.
fn requested_file(request: &str) -> Option<PathBuf> {
    let address = request.strip_prefix("GET /")?.split([' ', '?']).next()?;
    let address = if address.is_empty() { "index.html" } else { address };
    let is_plain_name = |name: &str| {
        name.starts_with(|first: char| first.is_ascii_alphanumeric())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
    };
    address.split('/').all(is_plain_name).then(|| address.into())
}

fn media_type(file: &Path) -> &'static str {
    match file.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        Some("png") => "image/png",
        Some("ttf") => "font/ttf",
        _ => "text/plain; charset=utf-8",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_become_files() {
        assert_eq!(requested_file("GET /?level=hard HTTP/1.1"), Some("index.html".into()));
        assert_eq!(requested_file("GET /a-1/b_c.js HTTP/1.1"), Some("a-1/b_c.js".into()));
    }

    #[test]
    fn nothing_outside_the_site_is_served() {
        for address in ["/../a", "/a/../../b", "//a", "/%2e%2e/a", "/C:/a", "/a\\..\\b"] {
            assert_eq!(requested_file(&format!("GET {address} HTTP/1.1")), None, "{address}");
        }
    }
}
