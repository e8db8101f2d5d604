/** The commands among the steps that the agents' hook gives a model, in order. */
export const stepsIn = (told) => [...told.matchAll(/^\d+\. .*[Rr]un `(git [^`]+)`/gm)].map(([, command]) => command);
