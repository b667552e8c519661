//! The methods that a class of Java calls, as its constant pool lists them.

use cafebabe::constant_pool::{ConstantPoolItem, MemberRef};

use super::is_in;

/// The judge's own classes begin so. They run the versions of a source.
pub(super) const DRIVER: &str = "SolveDriver";
/// These have no way to a file or a process, but for the classes that are named below.
const PACKAGES: &str = "java/lang java/lang/invoke java/lang/runtime java/math java/text java/time \
    java/time/format java/time/temporal java/util java/util/concurrent java/util/concurrent/atomic \
    java/util/function java/util/regex java/util/stream java/awt/geom java/nio java/nio/charset java/io";
/// They write to a file if they are given one, or its name.
const WRITERS: &str =
    "PrintWriter PrintStream Formatter FileWriter FileOutputStream RandomAccessFile";

/// The first class of the library that `class` uses in a way that is not known to be harmless.
/// `None` if it cannot be read.
#[allow(clippy::option_option, reason = "an unreadable file is told from a harmless one")]
pub(super) fn first_foreign(class: &[u8]) -> Option<Option<String>> {
    let class = cafebabe::parse_class(class).ok()?;
    let mut foreign = class.constantpool_iter().filter_map(|item| match item {
        ConstantPoolItem::MethodRef(it) | ConstantPoolItem::InterfaceMethodRef(it) => {
            let MemberRef { class_name, name_and_type: method } = it;
            let short = class_name.rsplit('/').next()?.to_owned();
            (!is_harmless(&class_name, &method.name, &method.descriptor)).then_some(short)
        }
        _ => None,
    });
    Some(foreign.next())
}

fn is_harmless(owner: &str, method: &str, descriptor: &str) -> bool {
    let (package, class) = owner.rsplit_once('/').unwrap_or(("", owner));
    if !["java", "javax", "jdk", "sun", "com"].contains(&package.split('/').next().unwrap_or("")) {
        // It is the program's own, and is looked at by itself.
        return true;
    }
    match class {
        "Point" | "Dimension" | "Rectangle" => true,
        "ProcessBuilder" | "ProcessHandle" | "ClassLoader" | "MethodHandles" => false,
        "Runtime" => method.ends_with("Memory") || is_in("getRuntime gc exit halt", method),
        "Class" => is_in("desiredAssertionStatus getName getSimpleName", method),
        "System" => !method.starts_with("load"),
        "File" => is_in("<init> exists isFile canRead length getName getPath", method),
        _ if is_in(WRITERS, class) && method == "<init>" => {
            !["(Ljava/lang/String;", "(Ljava/io/File;"].iter().any(|it| descriptor.starts_with(it))
        }
        _ => is_in(PACKAGES, package),
    }
}

#[test]
fn a_writer_is_harmless_unless_it_is_given_a_file() {
    assert!(is_harmless("java/io/PrintWriter", "<init>", "(Ljava/io/Writer;)V"));
    assert!(is_harmless("java/io/PrintWriter", "println", "(Ljava/lang/String;)V"));
    assert!(is_harmless("version_3/Main", "delete", "()V"));
    assert!(!is_harmless("java/io/PrintWriter", "<init>", "(Ljava/lang/String;)V"));
    assert!(!is_harmless("java/io/File", "delete", "()Z"));
    assert!(!is_harmless("java/nio/file/Files", "write", "()V"));
}
