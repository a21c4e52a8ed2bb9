"""What the Mac's bundle says of itself, so that the Finder opens lessons with it."""

from magicgui.formats.lesson import LESSON_SUFFIX

IDENTIFIER = "app.magic-squares.MagicSquares"
_LESSON, _NAME = f"{IDENTIFIER}.lesson", "Magic Squares lesson"

INFO = {
    "CFBundleExecutable": "magic-squares-gui",
    "LSBackgroundOnly": False,
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _LESSON,
            "UTTypeDescription": _NAME,
            "UTTypeConformsTo": ["public.data", "public.content"],
            "UTTypeTagSpecification": {"public.filename-extension": [LESSON_SUFFIX[1:]]},
        }
    ],
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": _NAME,
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_LESSON],
        }
    ],
}
