mod cases;
mod games;
mod profiles;
mod work;
