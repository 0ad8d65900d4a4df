// `scripts/web test`: one browser and one server for all of these, which run one after another.

import "./playing";
import "./cases";
import "./failures";
import "./judging";
import "./runtimes";
