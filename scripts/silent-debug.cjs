// Stands in for the package `debug`: simple-git's log would slow every hook, and could show the Action's token.
const createLog = (namespace) => Object.assign(() => {}, { namespace, extend: createLog });
module.exports = Object.assign(createLog, { formatters: {} });
