// What a repository can be like. Each shape is a few shell scripts, and one run ships them all:
//   build    makes it, in a repository that is then committed
//   check    must pass in the workspace, before the agent's change and after it
//   change   what the agent does
//   diff     the lines that this adds to `git diff --name-status`
//   merged   must pass in a fresh clone after the merge

export const SHAPES = {
  'an ordinary change': {
    build: 'echo one > edited.txt; echo gone > removed.txt',
    change: 'echo two >> edited.txt; rm removed.txt; echo new > added.txt',
    diff: ['M edited.txt', 'D removed.txt', 'A added.txt'],
    merged: String.raw`printf 'one\ntwo\n' | cmp - edited.txt`,
  },
  'old versions and tags': {
    build: `echo first > old.txt; git add old.txt; git commit -qm Old; git tag -am One v1.0.0
      echo second > old.txt; git add old.txt; git commit -qm Newer; git tag light`,
    check: `test "$(git show v1.0.0:old.txt)" = first; git describe | grep -q ^v1.0.0-
      git rev-parse light main origin/HEAD; git log -p >/dev/null
      test "$(git rev-parse --is-shallow-repository)" = false`,
  },
  'modes and links': {
    build: 'echo true > run.sh; chmod +x run.sh; ln -s run.sh link; echo true > plain.sh',
    check: 'test -x run.sh; test -L link',
    change: 'chmod +x plain.sh; ln -s plain.sh new-link',
    diff: ['M plain.sh', 'A new-link'],
    merged: 'test -x plain.sh; test -L new-link',
  },
  'odd names': {
    build: `echo a > 'sp ace'; echo a > ./-dash; echo a > 'ü*[1]'; echo a > Case`,
    change: `echo b >> 'ü*[1]'; echo b > ':colon'; echo b > debug.log`,
    diff: ['M ü*[1]', 'A :colon', 'A debug.log'],
  },
  'both kinds of line ending': {
    build: String.raw`printf 'a\r\n' > dos.txt; printf 'a\n' > unix.txt`,
    check: String.raw`head -n 1 unix.txt | grep -qx a`,
    change: String.raw`printf 'b\r\n' >> dos.txt; printf 'a\r\nb\n' > mixed.txt`,
    diff: ['M dos.txt', 'A mixed.txt'],
    merged: String.raw`printf 'a\r\nb\r\n' | cmp - dos.txt; printf 'a\r\nb\n' | cmp - mixed.txt`,
  },
  'a file that is older than its rule for line endings': {
    build: String.raw`printf 'a\r\n' > legacy.cfg; git add legacy.cfg; git commit -qm Legacy
      echo '*.cfg text' >> .gitattributes; git update-index --assume-unchanged legacy.cfg`,
    change: 'touch legacy.cfg',
  },
  'a commit by the agent': {
    change: String.raw`printf 'a\r\n' > own.txt; git add own.txt; git commit -qm 'Add my own'`,
    diff: ['A own.txt'],
    merged: String.raw`printf 'a\r\n' | cmp - own.txt`,
  },
  'scratch repositories': {
    change: `git init -q empty; git init -q scratch
      git -C scratch -c user.name=a -c user.email=a@example.com -c commit.gpgSign=false \
        -c core.hooksPath=/dev/null commit -qm Try --allow-empty`,
  },
  'tokens that are no secrets': {
    build: `echo ghp_${'Ab3'.repeat(12)} > sample.md`,
    change: `echo more >> sample.md; echo ghp_${'x'.repeat(36)} > guide.md`,
    diff: ['M sample.md', 'A guide.md'],
  },
  'a submodule with a relative address, which has another': {
    build:
      'git submodule add -q ../library.git vendor/library; git submodule update -q --init --recursive',
    check: 'grep -q library vendor/library/README.md; grep -q inner vendor/library/inner/README.md',
  },
  'a submodule that moves to another commit': {
    build: 'git submodule add -q ../inner.git moved',
    change: 'git -C moved checkout -q HEAD^',
    diff: ['M moved'],
    merged: 'git submodule update -q --init moved; test ! -e moved/later.txt',
  },
  'Git LFS': {
    build: `echo '*.bin filter=lfs diff=lfs merge=lfs -text' >> .gitattributes
      echo kept > kept.bin; echo old > changed.bin`,
    check: 'test "$(cat kept.bin)" = kept',
    change: 'echo fresh > new.bin; echo newer > changed.bin',
    diff: ['A new.bin', 'M changed.bin'],
    merged: `test "$(cat new.bin changed.bin | xargs)" = 'fresh newer'
      git show HEAD:new.bin | grep -q '^oid sha256:'`,
  },
};

export function scriptOf(part) {
  return ['set -e', ...Object.values(SHAPES).flatMap((shape) => shape[part] ?? [])].join('\n');
}
