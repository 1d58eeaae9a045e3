mod appends;
mod schema;
mod transactions;
