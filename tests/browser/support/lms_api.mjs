// The API object of a test LMS, for a page or for Node.js. scorm-again checks the data model; the profiles add
// what it lets through.
//   strict:   4,096 characters in SCORM 1.2, and no call after the finish.
//   moodle:   64,000 characters; sends only changes, and forgets those of a failed commit; completes an
//             untouched attempt; reopens a finished one for review.
//   cutting:  accepts long data, then keeps only 4,096 characters of it.

const NAMES = {
  1.2: { prefix: "LMS", finish: "Finish", core: "cmi.core", mode: "lesson_mode", status: "lesson_status" },
  2004: { prefix: "", finish: "Terminate", core: "cmi", mode: "mode", status: "completion_status" },
};
const STRICT_VALUES = /^cmi\.core\.exit=(suspend|logout|time-out|)$|\.result=(correct|wrong|neutral)$/;

function launchData({ version, profile, record }) {
  const { core, mode, status } = NAMES[version];
  const resumed = record[`${core}.exit`] === "suspend";
  const data = version === "2004" && !resumed ? {} : { ...record };
  delete data[`${core}.exit`];
  delete data[`${core}.session_time`];
  data[`${core}.entry`] = resumed ? "resume" : "ab-initio";
  if (profile === "moodle" && ["completed", "passed", "failed"].includes(data[`${core}.${status}`])) {
    Object.assign(data, { [`${core}.${mode}`]: "review", [`${core}.credit`]: "no-credit" });
  }
  return data;
}

/**
 * `record` is what the LMS holds for this student, by element. `store(changes)` saves a commit and says whether
 * it worked. The result's `refusals` lists each write that was refused.
 */
export function createApi({ Scorm12API, Scorm2004API }, { version, profile, record, store }) {
  const { prefix, finish, core, status } = NAMES[version];
  const inner = new (version === "1.2" ? Scorm12API : Scorm2004API)({ logLevel: 5, autocommit: false });
  inner.loadFromFlattenedJSON(launchData({ version, profile, record }));
  const call = (name, ...texts) => inner[prefix + name](...texts);
  const sent = { ...record };
  let changes = {};
  let finished = false;
  let ownError = "";

  function refusal(element, value) {
    if (finished) return "301";
    if (version !== "1.2") return "";
    if (profile === "strict" && element === "cmi.suspend_data" && value.length > 4096) return "405";
    return /\.(exit|result)$/.test(element) && !STRICT_VALUES.test(`${element}=${value}`) ? "405" : "";
  }

  function send() {
    const sending = changes;
    if (profile === "cutting" && sending["cmi.suspend_data"]) {
      sending["cmi.suspend_data"] = sending["cmi.suspend_data"].slice(0, 4096);
    }
    const stored = store(sending);
    if (stored || profile === "moodle") {
      Object.assign(sent, sending);
      changes = {};
    }
    ownError = stored ? "" : "101";
    return String(stored);
  }

  const api = { refusals: [] };
  const methods = {
    Initialize: (text) => call("Initialize", text),
    GetLastError: () => ownError || call("GetLastError"),
    GetValue(element) {
      ownError = "";
      return call("GetValue", element);
    },
    SetValue(element, value) {
      ownError = typeof value === "string" ? refusal(element, value) : "201";
      if (ownError || call("SetValue", element, value) !== "true") {
        api.refusals.push(element);
        return "false";
      }
      if (sent[element] === value) delete changes[element];
      else changes[element] = value;
      return "true";
    },
    Commit: () => (finished ? "false" : send()),
    [finish](text) {
      if (finished) return "false";
      if (profile === "moodle" && call("GetValue", `${core}.${status}`) === "not attempted") {
        changes[`${core}.${status}`] = "completed";
      }
      finished = true;
      api.finished = true;
      call(finish, text);
      return send();
    },
  };
  for (const [name, method] of Object.entries(methods)) api[prefix + name] = method;
  return api;
}
