# Types a line and Tab into a new zsh, and writes what it offers to ./matches: complete.zsh FUNCTIONS LINE
zmodload zsh/zpty
: >matches
cat >setup.zsh <<END
fpath=(${(q)1} \$fpath)
autoload -U compinit && compinit -u -D
compadd() {
    local -a found
    [[ \${@[(I)-[OAD]]} -eq 0 ]] && builtin compadd -O found "\$@"
    print -rl -- \$found >>matches
    builtin compadd "\$@"
}
comppostfuncs=(exit)
END
zpty shell zsh -f -i
zpty -w shell 'source setup.zsh'
zpty -w -n shell "$2"$'\t'
while zpty -r shell >/dev/null; do :; done
