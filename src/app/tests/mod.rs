mod cases;
mod games;
mod lessons;
mod profiles;
mod programs;
mod work;
