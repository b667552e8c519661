//! Why a program cannot be judged.

use crate::obstacle::ObstacleKind;
use crate::run::TEMP_VARIABLE;

pub(in crate::words) fn words(obstacle: &ObstacleKind) -> String {
    match obstacle {
        ObstacleKind::BrokenLink(target) => format!("링크가 가리키는 파일({})이 없습니다", target.display()),
        ObstacleKind::NotASource => "C, C++, Python, Java, Rust, JavaScript 파일이 아닙니다. 명령을 실행하려면 -- 뒤에 적으세요".into(),
        ObstacleKind::SourceTooLarge(most) => format!("소스 파일은 {most} MiB까지만 됩니다"),
        ObstacleKind::SourceAsCommand => "소스 파일인데 명령을 적는 자리인 -- 뒤에 있습니다. --를 빼세요".into(),
        ObstacleKind::NoToolchain { language, broken } => {
            let needs = format!("{} 코드를 채점하려면 {} 중 하나가 설치되어 PATH에 있어야 합니다", language.name(), language.tools().join(", "));
            match &broken[..] {
                [] => needs,
                _ => format!("{needs}. 찾은 것({})으로는 빈 프로그램도 빌드되지 않습니다", broken.join(", ")),
            }
        }
        ObstacleKind::TemporaryFolder(folder, _) => format!("임시 폴더({})를 쓸 수 없습니다. 환경 변수 {TEMP_VARIABLE}에 쓰기 가능한 폴더를 지정하세요", folder.display()),
        ObstacleKind::CannotRun(program, _) => format!("{program} 명령을 실행할 수 없습니다"),
    }
}
