//! A throwaway NATS server.

use std::{fs, process::Stdio};

use tempfile::TempDir;
use tokio::{
    net::TcpStream,
    process::{Child, Command},
};

use crate::support::{eventually, lasting_port};

pub struct Nats {
    folder: TempDir,
    child: Option<Child>,
    /// `HOST:PORT`. It stays the same over restarts.
    pub address: String,
}

impl Nats {
    pub async fn with(config: &str) -> Self {
        let (folder, port) = (tempfile::tempdir().unwrap(), lasting_port());
        let address = format!("127.0.0.1:{port}");
        let mut nats = Self {
            folder,
            child: None,
            address,
        };
        nats.configure(config);
        nats.start().await;
        nats
    }

    /// For its next start.
    pub fn configure(&self, config: &str) {
        let config = format!("listen: \"{}\"\n{config}", self.address);
        fs::write(self.folder.path().join("nats.conf"), config).unwrap();
    }

    pub async fn start(&mut self) {
        // Debian puts it where only root's PATH looks.
        let path = format!("{}:/usr/sbin", std::env::var("PATH").unwrap_or_default());
        let child = Command::new("nats-server")
            .env("PATH", path)
            .args(["-c", "nats.conf"])
            .current_dir(&self.folder)
            .stderr(Stdio::null())
            .kill_on_drop(true)
            .spawn();
        self.child = Some(child.expect("nats-server is not installed"));
        let listens = async || TcpStream::connect(&self.address).await.is_ok();
        eventually("NATS takes connections", listens).await;
    }

    pub async fn kill(&mut self) {
        self.child.take().unwrap().kill().await.unwrap();
    }
}
