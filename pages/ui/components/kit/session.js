// What this browser tab knows of its session with the server. The `tab` component keeps it up to date.

import { isConnected } from "#ui/undocumented/streamlit.js";

/** The view of the `tab` component. It is outside every fragment, so it speaks for the whole page. */
export let page;

/** The number of the last page to arrive whole on this connection, or null. */
export let ended = null;

export const setPage = (view) => (page = view);
export const setEnded = (number) => (ended = number);
export const isReady = () => isConnected() && ended !== null;
