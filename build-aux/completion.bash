# Bash completion for mineswip.

_mineswip() {
  local word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]}
  local choices

  # Bash splits --option=value into three words.
  if [[ $word == = ]]; then
    word=
  elif [[ $option == = ]]; then
    option=${COMP_WORDS[COMP_CWORD - 2]}
  elif [[ $word == -* ]]; then
    option=-
  else
    option=
  fi

  case $option in
    --color) choices='always auto never' ;;
    --effort) choices='fast best' ;;
    --format) choices='text tsv mbf' ;;
    --level) choices='beginner intermediate expert' ;;
    --start) choices='any safe opening' ;;
    -)
      choices='--analyze --autoplay= --board= --brief --color --effort= --fields
        --first= --format= --generate= --guard-flags --help --jobs= --level=
        --mines= --no-debris --no-guess --practice --resume --ruler --scores
        --seed= --start= --version'
      ;;
    --board | --resume | '')
      compopt -o filenames
      mapfile -t COMPREPLY < <(compgen -f -- "$word")
      return
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
  [[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace
}

complete -F _mineswip mineswip
