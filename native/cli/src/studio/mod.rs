//! `petmind studio`: serves the page that edits a folder's trees. The page is built from `web/src/studio`.

mod door;
mod project;
mod routes;
mod trial;

use std::fs;
use std::io::{self, Write};
use std::net::Ipv4Addr;
use std::path::PathBuf;

use anyhow::{Context, Result};
use petmind_sim::story::printable;
use tokio::net::TcpListener;

use crate::{Exit, require_folder};
use door::Door;
use project::Project;

#[derive(clap::Args)]
pub struct Args {
    /// The folder that holds pet_behaviors/ and species/, or is to; it is made if need be
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// Listen on this port instead of any free one
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Only print the address, and open no browser
    #[arg(long)]
    no_open: bool,
}

pub fn studio(args: &Args) -> Result<Exit> {
    if !args.dir.exists() {
        fs::create_dir_all(&args.dir).with_context(|| format!("{} cannot be made", args.dir.display()))?;
    }
    require_folder(&args.dir)?;
    let project = Project::open(&args.dir).with_context(|| format!("{} cannot be read", args.dir.display()))?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(serve(args, project))
}

async fn serve(args: &Args, project: Project) -> Result<Exit> {
    let port = args.port.unwrap_or(0);
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .await
        .with_context(|| format!("port {port} cannot be used; choose another, or leave out --port"))?;
    let door = Door::new(listener.local_addr()?.port())?;
    let address = door.address();
    writeln!(io::stdout(), "{address}")?;
    let folder = printable(&args.dir.display().to_string());
    // Whoever started this may have read the address and left.
    let _ = writeln!(io::stdout(), "The studio for {folder} is at that address. Press Ctrl-C to stop.");
    if !args.no_open && open::that_detached(&address).is_err() {
        eprintln!("note: no browser could be started. Copy the address into one.");
    }
    axum::serve(listener, routes::router(project, door)).await?;
    Ok(Exit::Fine)
}
