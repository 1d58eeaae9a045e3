//! Migrations and the browser client are embedded, so a new file among them calls for a rebuild.

fn main() {
    println!("cargo::rerun-if-changed=migrations");
    println!("cargo::rerun-if-changed=web");
}
