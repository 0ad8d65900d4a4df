// `scripts/web test`: one server for all of these, which run one after another.

import "./playing";
import "./cases";
import "./links";
import "./devices";
import "./reader";
import "./returning";
import "./offline";
import "./failures";
import "./judging";
import "./runtimes";
import "./licences";
