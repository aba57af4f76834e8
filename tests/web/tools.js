// The packages that scripts/install-web puts under target.

import { createRequire } from "node:module";

export const tool = createRequire(new URL("../../target/ci-node/", import.meta.url));
