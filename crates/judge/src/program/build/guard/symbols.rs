//! The functions that an object of C or C++ needs from the libraries.

use object::{BinaryFormat, Object, ObjectSymbol};

use super::is_in;

/// These work on memory, or on streams and descriptors that are open already. `fopen` and
/// `freopen` are those of `guard.c`.
const HARMLESS: &str = "fopen fopen64 freopen freopen64 fdopen fclose fflush fileno feof ferror \
    clearerr fseek ftell rewind setbuf setvbuf setmode stdin stdout stderr perror getline getdelim \
    gets fgets getc fgetc getchar ungetc fread puts fputs putc fputc putchar fwrite read write close \
    fstat fstat64 lseek mmap munmap isatty malloc calloc realloc free aligned_alloc qsort bsearch \
    bcmp bzero atoi atol atoll atof abs labs llabs div ldiv lldiv rand srand random srandom exit \
    Exit abort atexit assert errno getenv setlocale time clock clock_gettime gettimeofday sleep \
    usleep nanosleep getrlimit setrlimit setjmp longjmp tolower toupper isalnum isalpha isblank \
    iscntrl isdigit isgraph islower isprint ispunct isspace isupper isxdigit GLOBAL_OFFSET_TABLE_ \
    solve_version";
/// Each also with `f` or `l` at its end.
const MATHEMATICS: &str = "sqrt cbrt pow exp exp2 expm1 log log2 log10 log1p sin cos tan sincos \
    asin acos atan atan2 sinh cosh tanh hypot floor ceil round lround llround rint lrint llrint \
    nearbyint trunc fabs fmod remainder fmin fmax fma frexp ldexp modf copysign nextafter lgamma tgamma";
const FAMILIES: [&str; 5] = ["str", "mem", "wcs", "pthread_", "Unwind_"];

/// The first symbol of `object` that is not known to be harmless. `None` if it cannot be read.
#[allow(clippy::option_option, reason = "an unreadable file is told from a harmless one")]
pub(super) fn first_foreign(object: &[u8]) -> Option<Option<String>> {
    let file = object::File::parse(object).ok()?;
    let is_apple = file.format() == BinaryFormat::MachO;
    let has_an_underscore = is_apple
        || file.format() == BinaryFormat::Coff && file.architecture() == object::Architecture::I386;
    let needed = file.symbols().filter(ObjectSymbol::is_undefined).filter_map(|it| it.name().ok());
    let mut names = needed.map(|name| {
        let name = name.strip_prefix("__imp_").unwrap_or(name);
        name.strip_prefix('_').filter(|_| has_an_underscore).unwrap_or(name)
    });
    Some(names.find(|name| !is_harmless(name, is_apple)).map(readable))
}

fn is_harmless(name: &str, is_apple: bool) -> bool {
    // C++'s library reaches files in two ways. Its streams go through our `fopen`, except where
    // each library is bound to the system's own.
    if name.starts_with("_Z") {
        let is_a_stream = name.contains("filebuf") || name.contains("fstream");
        return !(name.contains("filesystem") || is_apple && is_a_stream);
    }
    // Such names are the compiler's own. It also renames `open`, to check its arguments.
    if name.starts_with("__") {
        return !name.contains("open");
    }
    let name = name.trim_start_matches('_').split('$').next().unwrap_or(name);
    let name = name.strip_suffix("_unlocked").or(name.strip_suffix("_nolock")).unwrap_or(name);
    name.is_empty()
        || is_in(HARMLESS, name)
        || [name, name.trim_end_matches('f'), name.strip_suffix('l').unwrap_or(name)]
            .iter()
            .any(|it| is_in(MATHEMATICS, it))
        || FAMILIES.iter().any(|family| name.starts_with(family))
        || name.contains("printf")
        || name.contains("scanf")
}

fn readable(name: &str) -> String {
    match name {
        _ if !name.starts_with("_Z") => name,
        _ if name.contains("filesystem") => "filesystem",
        _ => "fstream",
    }
    .into()
}

#[test]
fn only_what_is_known_is_harmless() {
    for name in ["__isoc99_scanf", "_ZSt3cin", "sqrtl", "getchar_unlocked", "_fopen$DARWIN_EXTSN"] {
        assert!(is_harmless(name, true), "{name}");
    }
    for name in ["remove", "chdir", "system", "open", "__open_2", "DeleteFileA", "anything_new"] {
        assert!(!is_harmless(name, false), "{name}");
    }
    let stream = "_ZNSt13basic_filebufIcSt11char_traitsIcEE4openEPKcSt13_Ios_Openmode";
    assert!(is_harmless(stream, false) && !is_harmless(stream, true));
    assert!(!is_harmless("_ZNSt10filesystem6removeERKNS_7__cxx114pathE", false));
}
