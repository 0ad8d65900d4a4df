mod cases;
mod games;
mod profiles;
mod programs;
mod work;
