//! `quizzard serve`.

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use anyhow::anyhow;
use quizzard_store::Store;
use quizzard_web::Server;

use crate::args::Serve;
use crate::terminal::{self, diagnose};
use crate::{packs, saves};

const PORT: u16 = 7878;

pub(crate) fn serve(args: &Serve) -> anyhow::Result<()> {
    let mut library = packs::library();
    for path in &args.packs {
        library.add(&packs::name_of(path), packs::open(path, &args.reading.options())?);
    }
    let store = saves::home().and_then(|home| Ok(Store::open(&home)?)).or_else(|error| {
        diagnose(format_args!("warning: games will last only until the server stops, because {error}"));
        Store::in_memory()
    })?;
    let address = SocketAddr::new(args.bind.unwrap_or(IpAddr::V4(Ipv4Addr::LOCALHOST)), args.port.unwrap_or(PORT));
    let server = Server::bind(address, library, store).map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => {
            anyhow!("port {} is in use; stop the program that has it, or choose another with --port", address.port())
        }
        _ => anyhow!("cannot listen on {address}: {error}; choose another --bind or --port"),
    })?;

    let stopper = server.stopper();
    terminal::on_interrupt(move || stopper.stop());
    writeln!(io::stdout(), "{}", server.url())?;
    diagnose("Open that address in a browser. Ctrl-C stops the server; games are kept.");
    server.run()?;
    Err(io::Error::from(io::ErrorKind::Interrupted).into())
}
