// tidy.js FOLDER...: runs clang-tidy on each of the build's units that has code from those folders.
// Most units are batches of a folder's files, which is several times quicker than parsing the
// libraries' headers again for each file. A unit that has passed is not checked again until it, a
// header, its flags or the checks have changed.

import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, homedir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

/** @typedef {{directory: string, command: string, file: string}} Unit */

const run = promisify(execFile);
const ROOT = process.cwd();
const DATABASE = join(ROOT, "build/release/tidy");
const PASSED = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "linefall/tidy");
const TIDY = process.env.CLANG_TIDY ?? "clang-tidy";
const FLAGS = ["--quiet", "--config-file=.clang-tidy", "--extra-arg=-Wno-error"];
const MUCH_OUTPUT = { maxBuffer: 1 << 28 };

/** @param {string[]} folders */
function unitsOf(folders) {
  /** @type {(build: string) => Unit[]} */
  const read = (build) => JSON.parse(readFileSync(`build/${build}/compile_commands.json`, "utf8"));
  // The browser's build also has all that the native one has, which need not be checked twice.
  const isOnlyForBrowsers = (/** @type {Unit} */ { command }) =>
    /CMakeFiles\/(client_browser|checks)\.dir/.test(command);
  const all = [...read("release"), ...read("browser").filter(isOnlyForBrowsers)];
  const isWanted = (/** @type {string} */ text) =>
    folders.some((folder) => text.includes(`${ROOT}/${folder}/`));
  const hasWantedCode = (/** @type {string} */ file) =>
    file.includes("/Unity/") ? isWanted(readFileSync(file, "utf8")) : isWanted(file);
  // clang cannot read a header that g++ has precompiled. Without it, a missing include shows too.
  const precompiled = / -fpch-preprocess| -Winvalid-pch -include ("[^"]*"|\S+)/g;
  return all
    .filter(({ file }) => hasWantedCode(file))
    .map((unit) => ({ ...unit, command: unit.command.replace(precompiled, "") }));
}

/**
 * A hash of all that decides the unit's result. It is the same in any checkout.
 * @param {Unit} unit
 * @param {string} checks
 */
async function keyOf({ directory, command }, checks) {
  const listing = `${command.replace(/ -o \S+/, "")} -M -MT unit`;
  const { stdout } = await run("sh", ["-c", listing], { cwd: directory, ...MUCH_OUTPUT });
  const files = (stdout.match(/(\\ |[^\s\\])+/g) ?? []).slice(1);
  const texts = files.map((file) => readFileSync(file.replaceAll("\\ ", " "), "utf8"));
  const hash = createHash("sha256");
  for (const text of [checks, command, ...texts]) hash.update(text.replaceAll(ROOT, ""));
  return hash.digest("hex");
}

/**
 * @param {Unit} unit
 * @param {string} checks
 */
async function check(unit, checks) {
  try {
    const mark = join(PASSED, await keyOf(unit, checks));
    if (existsSync(mark)) return;
    await run(TIDY, [...FLAGS, "-p", DATABASE, unit.file], MUCH_OUTPUT);
    writeFileSync(mark, "");
  } catch (error) {
    const { stdout, message } = /** @type {Error & {stdout?: string}} */ (error);
    console.error(stdout || message);
    process.exitCode = 1;
  }
}

const units = unitsOf(process.argv.slice(2));
if (units.length === 0) throw new Error("the build has no unit from those folders");
const version = (await run(TIDY, ["--version"])).stdout.match(/version .*/);
const checks = `${version} ${FLAGS} ${readFileSync(".clang-tidy", "utf8")}`;
mkdirSync(PASSED, { recursive: true });
mkdirSync(DATABASE, { recursive: true });
writeFileSync(join(DATABASE, "compile_commands.json"), JSON.stringify(units));

const remaining = units.values(); // Each worker takes the next from this one iterator.
const work = async () => {
  for (const unit of remaining) await check(unit, checks);
};
await Promise.all(Array.from({ length: availableParallelism() }, work));
