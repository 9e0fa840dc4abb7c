// The end of a run: the presses that the server has heard, and what it wants saved.
export default ({ data }) => tab.receive(data);
