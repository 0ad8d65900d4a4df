mod cases;
mod games;
mod lessons;
mod links;
mod profiles;
mod programs;
mod returns;
mod work;
