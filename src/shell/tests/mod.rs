mod cases;
mod files;
mod links;
mod panels;
mod profile;
mod progress;
mod released;
mod store;
