//! Sending a download that may be far too large to hold in memory.

use std::io::{self, BufWriter, Write};
use std::thread;

use axum::body::{Body, Bytes};
use axum::http::header;
use axum::response::IntoResponse;
use quizzard_store::Sheet;
use quizzard_web::{Failure, HttpResult, Kind};
use tokio::sync::{mpsc, oneshot};

const CHUNK: usize = 64 << 10;

/// Replies with what `write` writes, a chunk at a time as the client takes it. `write` runs twice on
/// a thread of its own, the first time to learn the length.
pub(crate) async fn stream(
    kind: Kind,
    write: impl Fn(&mut dyn Write) -> io::Result<()> + Send + 'static,
) -> HttpResult {
    let (measured, length) = oneshot::channel();
    let (chunks, mut body) = mpsc::channel(4);
    let send = move || -> io::Result<()> {
        let mut measure = Measure { length: 0, is_ascii: true };
        write(&mut measure)?;
        let mark = if matches!(kind, Kind::Csv { .. }) { Sheet::opening(measure.is_ascii) } else { b"" };
        let _ = measured.send(mark.len() + measure.length);
        let mut out = BufWriter::with_capacity(CHUNK, Chunks(chunks));
        out.write_all(mark)?;
        write(&mut out)?;
        out.flush()
    };
    thread::Builder::new().spawn(send).map_err(|_| Failure::unavailable())?;

    let length = [(header::CONTENT_LENGTH, length.await.map_err(|_| Failure::unavailable())?)];
    let body = Body::from_stream(futures_util::stream::poll_fn(move |context| body.poll_recv(context)));
    Ok((length, kind.reply(body)).into_response())
}

/// Discards what is written, and notes how long it was and whether it was all ASCII.
struct Measure {
    length: usize,
    is_ascii: bool,
}

impl Write for Measure {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.length += bytes.len();
        self.is_ascii &= bytes.is_ascii();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct Chunks(mpsc::Sender<io::Result<Bytes>>);

impl Write for Chunks {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.blocking_send(Ok(Bytes::copy_from_slice(bytes))).map_err(|_| io::ErrorKind::BrokenPipe)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
