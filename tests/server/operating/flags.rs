//! The manual and the program agree on the flags.

use super::MANUAL;
use crate::support::program;

#[tokio::test]
async fn every_flag_of_serve_is_in_the_manual_and_has_its_variable() {
    let output = program().args(["serve", "--help"]).output().await.unwrap();
    let help = String::from_utf8(output.stdout).unwrap();
    let (own, _) = help.split_once("\nCluster:").unwrap();
    let cluster = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/cluster.md");
    let flags = |help: &str| -> Vec<String> {
        let words = help
            .lines()
            .filter_map(|line| line.split_whitespace().next());
        words
            .filter(|word| word.starts_with("--"))
            .map(Into::into)
            .collect()
    };

    let rows = MANUAL.lines().filter_map(|line| line.strip_prefix("| `--"));
    let mut listed: Vec<_> = rows
        .map(|row| format!("--{}", row.split([' ', '`']).next().unwrap()))
        .collect();
    let mut real = flags(own);
    listed.sort();
    real.sort();
    assert_eq!(listed, real);

    for flag in flags(&help) {
        let variable = match &flag[2..] {
            "database" => "DATABASE_URL".into(),
            name => format!("KINGSBOARD_{}", name.to_uppercase().replace('-', "_")),
        };
        assert!(help.contains(&format!("[env: {variable}")), "{flag}");
        let in_cluster_manual = || std::fs::read_to_string(cluster).unwrap().contains(&flag);
        assert!(real.contains(&flag) || in_cluster_manual(), "{flag}");
    }
}
