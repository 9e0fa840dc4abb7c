// JSON values in sessionStorage, which last through a refresh of this tab.

export function get(name) {
  try {
    return JSON.parse(sessionStorage.getItem(`pig-lab/${name}`));
  } catch {
    return null;
  }
}

export function set(name, value) {
  try {
    sessionStorage.setItem(`pig-lab/${name}`, JSON.stringify(value));
  } catch {
    // It is only ever a help, so it may fail.
  }
}
