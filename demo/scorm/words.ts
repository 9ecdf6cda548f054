// The line above the game, in each language that the games speak. All but English are model-translated.
import type { LANGUAGES } from '../shared/languages.js';

type Key = 'score' | 'passMark' | 'passed' | 'notSent' | 'needsAttempt' | 'notRecorded';

export const WORDS: Record<keyof typeof LANGUAGES, Record<Key, string>> = {
  en: {
    score: 'Your score in the course: #',
    passMark: 'Pass mark: #',
    passed: 'Passed',
    notSent: 'Not sent yet. Keep this page open.',
    needsAttempt: 'This attempt is finished. For another score, leave and start a new attempt.',
    notRecorded: 'You can play, but nothing is recorded in a course.',
  },
  ar: {
    score: 'درجتك في المقرر: #',
    passMark: 'درجة النجاح: #',
    passed: 'تم الاجتياز',
    notSent: 'لم تُرسَل بعد. أبقِ هذه الصفحة مفتوحة.',
    needsAttempt: 'انتهت هذه المحاولة. للحصول على درجة أخرى، اخرج وابدأ محاولة جديدة.',
    notRecorded: 'يمكنك اللعب، لكن لن يُسجَّل شيء في المقرر.',
  },
  de: {
    score: 'Punkte im Kurs: #',
    passMark: 'Zum Bestehen: #',
    passed: 'Bestanden',
    notSent: 'Noch nicht gesendet. Bitte diese Seite offen lassen.',
    needsAttempt:
      'Dieser Versuch ist beendet. Für neue Punkte die Seite verlassen und einen neuen Versuch beginnen.',
    notRecorded: 'Spielen ist möglich, aber im Kurs wird nichts gespeichert.',
  },
  es: {
    score: 'Tu puntuación en el curso: #',
    passMark: 'Para aprobar: #',
    passed: 'Aprobado',
    notSent: 'Aún no se ha enviado. Mantén esta página abierta.',
    needsAttempt: 'Este intento ha terminado. Para otra puntuación, sal y empieza un nuevo intento.',
    notRecorded: 'Puedes jugar, pero no se registra nada en el curso.',
  },
  fr: {
    score: 'Votre score dans le cours : #',
    passMark: 'Pour réussir : #',
    passed: 'Réussi',
    notSent: 'Pas encore envoyé. Gardez cette page ouverte.',
    needsAttempt:
      'Cette tentative est terminée. Pour un autre score, quittez et commencez une nouvelle tentative.',
    notRecorded: 'Vous pouvez jouer, mais rien n’est enregistré dans le cours.',
  },
  ja: {
    score: 'コースの得点：#',
    passMark: '合格点：#',
    passed: '合格',
    notSent: 'まだ送信されていません。このページを開いたままにしてください。',
    needsAttempt: 'この受験は終了しました。得点を更新するには、退出して新しい受験を開始してください。',
    notRecorded: 'プレイできますが、コースには何も記録されません。',
  },
  ko: {
    score: '강좌 점수: #',
    passMark: '합격 점수: #',
    passed: '합격',
    notSent: '아직 전송되지 않았습니다. 이 페이지를 열어 두세요.',
    needsAttempt: '이 시도는 끝났습니다. 점수를 바꾸려면 나간 뒤 새 시도를 시작하세요.',
    notRecorded: '플레이할 수 있지만 강좌에는 아무것도 기록되지 않습니다.',
  },
  pt: {
    score: 'Sua pontuação no curso: #',
    passMark: 'Para ser aprovado: #',
    passed: 'Aprovado',
    notSent: 'Ainda não foi enviada. Mantenha esta página aberta.',
    needsAttempt: 'Esta tentativa terminou. Para outra pontuação, saia e comece uma nova tentativa.',
    notRecorded: 'Você pode jogar, mas nada é registrado no curso.',
  },
  ru: {
    score: 'Ваш балл в курсе: #',
    passMark: 'Проходной балл: #',
    passed: 'Зачёт',
    notSent: 'Ещё не отправлено. Не закрывайте эту страницу.',
    needsAttempt: 'Эта попытка завершена. Чтобы изменить балл, выйдите и начните новую попытку.',
    notRecorded: 'Играть можно, но в курсе ничего не сохраняется.',
  },
  zh: {
    score: '课程得分：#',
    passMark: '及格分：#',
    passed: '已通过',
    notSent: '尚未发送。请不要关闭此页面。',
    needsAttempt: '本次尝试已结束。如需更新得分，请退出并开始新的尝试。',
    notRecorded: '可以游玩，但课程中不会留下任何记录。',
  },
  'zh-Hant': {
    score: '課程得分：#',
    passMark: '及格分數：#',
    passed: '已通過',
    notSent: '尚未送出。請不要關閉此頁面。',
    needsAttempt: '本次作答已結束。如需更新得分，請離開並開始新的作答。',
    notRecorded: '可以遊玩，但課程中不會留下任何紀錄。',
  },
};
