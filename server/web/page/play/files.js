// Files that the game hands to the browser as downloads, and those that the player picks for it.

/** @import {Game} from "../game/game.js" */
/** @import {Imports} from "../game/runtime.js" */
import { element, saveAs } from "../common/dom.js";
import { tr } from "../common/translate.js";

/** The same as max_backup_bytes in client/game/state/backup.hpp. */
const LARGEST_FILE_MIB = 256;

/** @param {Game} game */
function pickFile({ runtime, report }) {
  const picker = element("input", { type: "file" });
  picker.onchange = async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    if (file.size > LARGEST_FILE_MIB * 2 ** 20) {
      runtime.call(
        "showProblem",
        tr("that file is larger than {} MiB, so it is not a backup", LARGEST_FILE_MIB),
      );
      return;
    }
    const bytes = new Uint8Array(await file.arrayBuffer());
    report("fileChosen", performance.now(), file.name, bytes);
  };
  picker.click();
}

/**
 * Each acts once the module has returned, since it may cause events that call the module again.
 * @param {Game} game
 * @returns {Imports}
 */
export function exchangeImports(game) {
  const { runtime } = game;
  return {
    saveFile() {
      const [name, bytes] = [runtime.takeText(), runtime.takeBytes()];
      queueMicrotask(() => saveAs(name, new Blob([bytes])));
    },
    chooseFile: () => queueMicrotask(() => pickFile(game)),
  };
}
