// The script that Streamlit runs for every component, by importing it afresh for each new data.
// It has no `import` statement, because the browser would go through those again each time, a task
// for each level, and on a busy page each task waits its turn.

const kit = import("#ui/components/kit/kit.js");

export default async (call) => (await kit).run(call);
