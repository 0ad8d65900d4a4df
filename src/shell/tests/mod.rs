mod cases;
mod files;
mod links;
mod panels;
mod profile;
mod work;
