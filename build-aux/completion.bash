# Bash completion for mineswip.  make fills in the patterns from their table.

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
  elif [[ $option == --@(color|fair|no-guess|resume|retry|train) ]]; then
    option=
  fi

  case $option in
    --color) choices='always auto never' ;;
    --effort) choices='fast best' ;;
    --fair) choices=strict ;;
    --format) choices='text tsv mbf bare' ;;
    --level) choices='beginner intermediate expert' ;;
    --no-guess) choices='easy medium hard evil' ;;
    --start) choices='any safe opening' ;;
    --train) choices='@PATTERNS@ guess' ;;
    --autoplay | --first | --generate | --hidden | --jobs | --mines | --retry | --seed)
      choices=
      ;;
    -)
      choices='--analyze --assist --assorted --autoplay= --board= --brief
        --check= --color --counter --effort= --fair --fields --first= --format=
        --generate= --guard-flags --help --hidden= --jobs= --level= --mines=
        --modern --no-config --no-debris --no-guess --practice --resume --retry
        --review --ruler --scores --seed= --start= --stats --stay --train
        --version'
      ;;
    *)
      compopt -o filenames
      mapfile -t COMPREPLY < <(compgen -f -- "$word")
      # A level may stand for the three numbers.
      [[ $word && ${#COMPREPLY[@]} == 0 && ${COMP_WORDS[COMP_CWORD - 1]} != = ]] &&
        mapfile -t COMPREPLY < <(compgen -W 'beginner intermediate expert' -- "$word")
      return
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
  case ${COMPREPLY[0]-} in
    *= | --color | --fair | --no-guess | --resume | --retry | --train) compopt -o nospace ;;
  esac
}

complete -F _mineswip mineswip
