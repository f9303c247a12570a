# Bash completion for mineswip.

_mineswip() {
  local word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]}
  local choices

  # Bash splits --option=value into three words.  A required value may also be
  # a word of its own.
  if [[ $word == = ]]; then
    word=
  elif [[ $option == = ]]; then
    option=${COMP_WORDS[COMP_CWORD - 2]}
  elif [[ $word == -* ]]; then
    option=-
  elif [[ $option == --@(color|no-guess|resume|retry) ]]; then
    option=
  fi

  case $option in
    --color) choices='always auto never' ;;
    --effort) choices='fast best' ;;
    --format) choices='text tsv mbf bare' ;;
    --level) choices='beginner intermediate expert' ;;
    --no-guess) choices='easy medium hard evil' ;;
    --start) choices='any safe opening' ;;
    --autoplay | --first | --generate | --hidden | --jobs | --mines | --retry | --seed)
      choices=
      ;;
    -)
      choices='--analyze --assist --assorted --autoplay= --board= --brief
        --check= --color --counter --effort= --fields --first= --format=
        --generate= --guard-flags --help --hidden= --jobs= --level= --mines=
        --modern --no-debris --no-guess --practice --resume --retry --review
        --ruler --scores --seed= --start= --version'
      ;;
    *)
      compopt -o filenames
      mapfile -t COMPREPLY < <(compgen -f -- "$word")
      return
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
  case ${COMPREPLY[0]-} in
    *= | --color | --no-guess | --resume | --retry) compopt -o nospace ;;
  esac
}

complete -F _mineswip mineswip
