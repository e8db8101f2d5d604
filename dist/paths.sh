# Generated from the formats' paths by "npm run bundle".

plangate_default_trunks='mai[n] maste[r] develo[p] release/** releas[e]'

# Takes the text of a configuration.
plangate_may_add_paths_or_trunks() {
  case $1 in
    *paths*) ;;
    *trunks*) ;;
    *contract*) ;;
    *\\*) ;;
    *) return 1 ;;
  esac
}

# Takes a listing of any number of paths.
plangate_may_list_default_path() {
  case $1 in
    *[Aa][Dd][Rr]/*) ;;
    *[Aa][Dd][Rr][Ss]/*) ;;
    *[Dd][Ee][Cc][Ii][Ss][Ii][Oo][Nn][Ss]/*) ;;
    *[Dd][Ee][Cc][Ii][Ss][Ii][Oo][Nn]-[Rr][Ee][Cc][Oo][Rr][Dd][Ss]/*) ;;
    *[Dd][Ee][Cc][Ii][Ss][Ii][Oo][Nn][Ss]*) ;;
    *[Dd][Ee][Cc][Ii][Ss][Ii][Oo][Nn]*) ;;
    *.nyiakeeper/shared/plans/*) ;;
    *.nyiakeeper/plans/*) ;;
    *plans/*) ;;
    *.nyiakeeper/shared/todo.md*) ;;
    *.nyiakeeper/todo.md*) ;;
    *docs/plans/*) ;;
    *docs/builds/*) ;;
    *SKILL.md*) ;;
    *AGENTS.md*) ;;
    *CLAUDE.md*) ;;
    *GEMINI.md*) ;;
    *skills/*) ;;
    *system-prompts/*) ;;
    *.nyiakeeper/*) ;;
    *docker/shared/*) ;;
    *.claude/*) ;;
    *commands/*) ;;
    *.codex/*) ;;
    *prompts/*) ;;
    *command/*) ;;
    *.gemini/*) ;;
    *.opencode/*) ;;
    *.agents/*) ;;
    *.vibe/*) ;;
    *prompt/*) ;;
    *agents/*) ;;
    *.plangate.yml*) ;;
    *.plangate.yaml*) ;;
    *) return 1 ;;
  esac
}

# Takes one path, with a slash in front.
plangate_is_default_path() {
  case $1 in
    */[Aa][Dd][Rr]/*[0-9]*.md) ;;
    */[Aa][Dd][Rr][Ss]/*[0-9]*.md) ;;
    */[Dd][Ee][Cc][Ii][Ss][Ii][Oo][Nn][Ss]/*[0-9]*.md) ;;
    */[Dd][Ee][Cc][Ii][Ss][Ii][Oo][Nn]-[Rr][Ee][Cc][Oo][Rr][Dd][Ss]/*[0-9]*.md) ;;
    */[Dd][Ee][Cc][Ii][Ss][Ii][Oo][Nn][Ss]*.[Mm][Dd]) ;;
    */[Dd][Ee][Cc][Ii][Ss][Ii][Oo][Nn]*[Ll][Oo][Gg]*.[Mm][Dd]) ;;
    */.nyiakeeper/shared/plans/*) ;;
    */.nyiakeeper/plans/*) ;;
    /plans/*) ;;
    */.nyiakeeper/shared/todo.md) ;;
    */.nyiakeeper/todo.md) ;;
    */docs/plans/*) ;;
    */docs/builds/*) ;;
    */SKILL.md) ;;
    */AGENTS.md) ;;
    */CLAUDE.md) ;;
    */GEMINI.md) ;;
    */skills/*) ;;
    */system-prompts/*) ;;
    */.nyiakeeper/*skill/*) ;;
    */.nyiakeeper/*prompt/*) ;;
    */.nyiakeeper/*prompts/*) ;;
    */.nyiakeeper/*command/*) ;;
    */.nyiakeeper/*commands/*) ;;
    */.nyiakeeper/*agent/*) ;;
    */.nyiakeeper/*agents/*) ;;
    */docker/shared/*skill/*) ;;
    */docker/shared/*prompt/*) ;;
    */docker/shared/*prompts/*) ;;
    */docker/shared/*command/*) ;;
    */docker/shared/*commands/*) ;;
    */docker/shared/*agent/*) ;;
    */docker/shared/*agents/*) ;;
    */.claude/*skill/*) ;;
    */.claude/*prompt/*) ;;
    */.claude/*prompts/*) ;;
    */.claude/*command/*) ;;
    */.claude/*commands/*) ;;
    */.claude/*agent/*) ;;
    */.claude/*agents/*) ;;
    */.codex/*skill/*) ;;
    */.codex/*prompt/*) ;;
    */.codex/*prompts/*) ;;
    */.codex/*command/*) ;;
    */.codex/*commands/*) ;;
    */.codex/*agent/*) ;;
    */.codex/*agents/*) ;;
    */.gemini/*skill/*) ;;
    */.gemini/*prompt/*) ;;
    */.gemini/*prompts/*) ;;
    */.gemini/*command/*) ;;
    */.gemini/*commands/*) ;;
    */.gemini/*agent/*) ;;
    */.gemini/*agents/*) ;;
    */.opencode/*skill/*) ;;
    */.opencode/*prompt/*) ;;
    */.opencode/*prompts/*) ;;
    */.opencode/*command/*) ;;
    */.opencode/*commands/*) ;;
    */.opencode/*agent/*) ;;
    */.opencode/*agents/*) ;;
    */.agents/*skill/*) ;;
    */.agents/*prompt/*) ;;
    */.agents/*prompts/*) ;;
    */.agents/*command/*) ;;
    */.agents/*commands/*) ;;
    */.agents/*agent/*) ;;
    */.agents/*agents/*) ;;
    */.vibe/*skill/*) ;;
    */.vibe/*prompt/*) ;;
    */.vibe/*prompts/*) ;;
    */.vibe/*command/*) ;;
    */.vibe/*commands/*) ;;
    */.vibe/*agent/*) ;;
    */.vibe/*agents/*) ;;
    /.plangate.yml) ;;
    /.plangate.yaml) ;;
    *) return 1 ;;
  esac
}
