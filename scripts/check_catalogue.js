// node check_catalogue.js NAME < FILE.mo: names each translation whose placeholders do not fit.

import { buffer } from "node:stream/consumers";
import { placeholdersFit, readCatalogue } from "../server/web/page/common/catalogue.js";

for (const line of readCatalogue(new Uint8Array(await buffer(process.stdin)))) {
  if (placeholdersFit(line)) continue;
  const [english, forms] = [line.english, line.forms].map((texts) => JSON.stringify(texts));
  console.error(`${process.argv[2]}: the placeholders of ${forms} do not fit ${english}`);
  process.exitCode = 1;
}
