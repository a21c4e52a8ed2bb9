; The Windows installer. installer.py runs this, and defines VERSION, BUNDLE, ICON, OUTPUT, SUFFIX,
; KILOBYTES and REMOVALS, and perhaps ALL_USERS and SIGN.

; Some builds of NSIS, such as Debian's, can make a 64-bit installer, which a 64-bit Wine can run.
!if /FileExists "${NSISDIR}\Stubs\lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
ManifestDPIAware true
SetCompressor /SOLID lzma
SetCompressorDictSize 32

!include MUI2.nsh

!define NAME "Magic Squares"
!define PROGRAM "$INSTDIR\magic-squares-gui.exe"
!define SHORTCUT "$SMPROGRAMS\${NAME}.lnk"
!define LESSON "MagicSquares.Lesson"
!define CLASSES "Software\Classes"
!define APPS_ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\MagicSquares"
!define ASSOCIATIONS_CHANGED "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"

Name "${NAME}"
BrandingText "${NAME} ${VERSION}"
OutFile "${OUTPUT}"
AllowSkipFiles off
!ifdef ALL_USERS
  RequestExecutionLevel admin
  !define USERS all
  !define USUAL_FOLDER "$PROGRAMFILES64\${NAME}"
!else
  RequestExecutionLevel user
  !define USERS current
  !define USUAL_FOLDER "$LOCALAPPDATA\Programs\${NAME}"
  !define MUI_FINISHPAGE_RUN "${PROGRAM}" ; The other would start it as the administrator.
!endif
!ifdef SIGN
  !uninstfinalize '${SIGN} "%1"' = 0
!endif

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(WorkIsKept)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language chooses among these.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE SimpChinese
LangString Lesson ${LANG_ENGLISH} "${NAME} lesson"
LangString Lesson ${LANG_SPANISH} "Lección de ${NAME}"
LangString Lesson ${LANG_SIMPCHINESE} "${NAME} 课程"
LangString IsOpen ${LANG_ENGLISH} "${NAME} is open. Close it, then try again."
LangString IsOpen ${LANG_SPANISH} "${NAME} está abierto. Ciérralo y vuelve a intentarlo."
LangString IsOpen ${LANG_SIMPCHINESE} "${NAME} 正在运行。请先关闭，然后重试。"
LangString WorkIsKept ${LANG_ENGLISH} "${NAME} will be removed. Your lessons and saved work are kept."
LangString WorkIsKept ${LANG_SPANISH} "Se quitará ${NAME}. Tus lecciones y tu trabajo guardado se conservan."
LangString WorkIsKept ${LANG_SIMPCHINESE} "即将卸载 ${NAME}。你的课程和已保存的内容会保留。"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${NAME}"
VIAddVersionKey /LANG=0 FileDescription "${NAME} Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

; A running program cannot be replaced, and half of one is no use. Nor can it be opened to write.
!macro WaitUntilClosed FILE
  ${DoWhile} ${FileExists} "${FILE}"
    ClearErrors
    FileOpen $0 "${FILE}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(IsOpen)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; SHCTX and $SMPROGRAMS are then this user's, or everyone's.
!macro ChooseUsers
  SetShellVarContext ${USERS}
  SetRegView 64
!macroend

Function .onInit
  !insertmacro ChooseUsers
  ${If} $INSTDIR == "" ; no /D
    ReadRegStr $INSTDIR SHCTX "${APPS_ENTRY}" InstallLocation
  ${EndIf}
  ${If} $INSTDIR == ""
    StrCpy $INSTDIR "${USUAL_FOLDER}"
  ${EndIf}
FunctionEnd

Function un.onInit
  !insertmacro ChooseUsers
FunctionEnd

Section
  !insertmacro WaitUntilClosed "${PROGRAM}"
  !insertmacro WaitUntilClosed "$INSTDIR\magic-squares.exe"
  ; Only the earlier version knows its own files, and a stray one could be loaded by mistake.
  ${If} ${FileExists} "$INSTDIR\uninstall-magic-squares.exe"
    ExecWait '"$INSTDIR\uninstall-magic-squares.exe" /S _?=$INSTDIR'
  ${EndIf}

  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  WriteUninstaller "$INSTDIR\uninstall-magic-squares.exe"
  !ifdef ALL_USERS
    StrCpy $OUTDIR "%USERPROFILE%" ; Windows fills it in for whoever uses the shortcut.
  !else
    SetOutPath "$DOCUMENTS"
  !endif
  CreateShortcut "${SHORTCUT}" "${PROGRAM}" ; It starts in that folder, and so do Open and Save.

  WriteRegStr SHCTX "${CLASSES}\${SUFFIX}" "" "${LESSON}"
  WriteRegStr SHCTX "${CLASSES}\${LESSON}" "" "$(Lesson)"
  WriteRegStr SHCTX "${CLASSES}\${LESSON}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr SHCTX "${CLASSES}\${LESSON}\shell\open\command" "" '"${PROGRAM}" open "%1"'
  System::Call "${ASSOCIATIONS_CHANGED}"

  WriteRegStr SHCTX "${APPS_ENTRY}" DisplayName "${NAME}"
  WriteRegStr SHCTX "${APPS_ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr SHCTX "${APPS_ENTRY}" DisplayIcon "${PROGRAM},0"
  WriteRegStr SHCTX "${APPS_ENTRY}" Publisher "The ${NAME} developers"
  WriteRegStr SHCTX "${APPS_ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr SHCTX "${APPS_ENTRY}" UninstallString '"$INSTDIR\uninstall-magic-squares.exe"'
  WriteRegStr SHCTX "${APPS_ENTRY}" QuietUninstallString '"$INSTDIR\uninstall-magic-squares.exe" /S'
  WriteRegDWORD SHCTX "${APPS_ENTRY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD SHCTX "${APPS_ENTRY}" NoModify 1
  WriteRegDWORD SHCTX "${APPS_ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed "${PROGRAM}"
  !insertmacro WaitUntilClosed "$INSTDIR\magic-squares.exe"
  !include "${REMOVALS}" ; File by file, so that a lesson saved among them is left.
  Delete "$INSTDIR\uninstall-magic-squares.exe"
  RMDir "$INSTDIR"
  Delete "${SHORTCUT}"

  ReadRegStr $0 SHCTX "${CLASSES}\${SUFFIX}" ""
  ${If} $0 == "${LESSON}" ; Another program may have taken the ending since.
    DeleteRegKey SHCTX "${CLASSES}\${SUFFIX}"
  ${EndIf}
  DeleteRegKey SHCTX "${CLASSES}\${LESSON}"
  DeleteRegKey SHCTX "${APPS_ENTRY}"
  System::Call "${ASSOCIATIONS_CHANGED}"
SectionEnd
