<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/recre/Recre">
    <file alias="styles/common.css">ui/style.css</file>
    <file alias="styles/cards.css">ui/cards/cards.css</file>
    <file alias="styles/class.css">games/hangman/ui/class.css</file>
    <file alias="styles/hangman.css">games/hangman/ui/hangman.css</file>
    <file alias="styles/table.css">games/table/ui/table.css</file>
    <file alias="styles/lists.css">ui/lists/lists.css</file>
    <file alias="styles/match.css">ui/cards/match.css</file>
    <file alias="styles/paper.css">ui/paper/paper.css</file>
    <file alias="styles/patience.css">games/patience/ui/patience.css</file>
    <file alias="icons/scalable/apps/org.recre.Recre.svg">icons/org.recre.Recre.svg</file>
    <!-- Made with: rsvg-convert -w 64 org.recre.Recre.svg -->
    <file alias="window.png">icons/window.png</file>
    <file alias="NOTICE" compressed="true">words/NOTICE</file>

    <!-- The application -->
    <file preprocess="xml-stripblanks">app/recre-home-tile.ui</file>
    <file preprocess="xml-stripblanks">app/recre-home.ui</file>
    <file preprocess="xml-stripblanks">app/recre-main-menu.ui</file>
    <file preprocess="xml-stripblanks">app/recre-preferences.ui</file>
    <file preprocess="xml-stripblanks">app/recre-window.ui</file>

    <!-- Players -->
    <file alias="styles/players.css">app/players/players.css</file>
    <file preprocess="xml-stripblanks">app/players/recre-player-row.ui</file>
    <file preprocess="xml-stripblanks">app/players/recre-players-dialog.ui</file>

    <!-- Statistics -->
    <file preprocess="xml-stripblanks">app/statistics/recre-history.ui</file>
    <file preprocess="xml-stripblanks">app/statistics/recre-replay.ui</file>
    <file preprocess="xml-stripblanks">app/statistics/recre-statistics-dialog.ui</file>
    <file preprocess="xml-stripblanks">app/statistics/recre-transfer-bar.ui</file>

    <!-- Word lists -->
    <file preprocess="xml-stripblanks">ui/lists/recre-draft-text.ui</file>
    <file preprocess="xml-stripblanks">ui/lists/recre-entry-form.ui</file>
    <file preprocess="xml-stripblanks">ui/lists/recre-lazy-list.ui</file>
    <file preprocess="xml-stripblanks">ui/lists/recre-lazy-row.ui</file>
    <file preprocess="xml-stripblanks">ui/lists/recre-list-editor.ui</file>
    <file preprocess="xml-stripblanks">ui/lists/recre-list-preview.ui</file>
    <file preprocess="xml-stripblanks">ui/lists/recre-lists-overview.ui</file>
    <file preprocess="xml-stripblanks">ui/lists/recre-way-chooser.ui</file>

    <!-- Paper -->
    <file preprocess="xml-stripblanks">ui/paper/recre-print-dialog.ui</file>
    <file preprocess="xml-stripblanks">ui/paper/recre-worksheet-form.ui</file>

    <!-- The class -->
    <file preprocess="xml-stripblanks">games/hangman/ui/recre-class-bar.ui</file>
    <file preprocess="xml-stripblanks">games/hangman/ui/recre-results-dialog.ui</file>
    <file preprocess="xml-stripblanks">games/hangman/ui/recre-results-page.ui</file>
    <file preprocess="xml-stripblanks">games/hangman/ui/recre-revision-dialog.ui</file>
    <file preprocess="xml-stripblanks">games/hangman/ui/recre-round-end.ui</file>
    <file preprocess="xml-stripblanks">games/hangman/ui/recre-turn-dialog.ui</file>

    <!-- The coach -->
    <file preprocess="xml-stripblanks">games/motus/ui/recre-motus-review-dialog.ui</file>
    <file preprocess="xml-stripblanks">games/motus/ui/recre-motus-review-page.ui</file>

    <!-- Card games -->
    <file preprocess="xml-stripblanks">games/eights/ui/recre-eights-view.ui</file>
    <file preprocess="xml-stripblanks">games/president/ui/recre-president-view.ui</file>

    <!-- Belote -->
    <file alias="styles/belote.css">games/belote/ui/belote.css</file>
    <file preprocess="xml-stripblanks">games/belote/ui/recre-belote-count-view.ui</file>
    <file preprocess="xml-stripblanks">games/belote/ui/recre-belote-review-dialog.ui</file>
    <file preprocess="xml-stripblanks">games/belote/ui/recre-belote-view.ui</file>
    <file preprocess="xml-stripblanks">games/table/ui/recre-table-menu.ui</file>
    <file preprocess="xml-stripblanks">games/table/ui/recre-table-middle.ui</file>
    <file preprocess="xml-stripblanks">games/table/ui/recre-table-pad.ui</file>
    <file preprocess="xml-stripblanks">games/table/ui/recre-table-players.ui</file>
    <file preprocess="xml-stripblanks">games/table/ui/recre-table-seat.ui</file>
    <file preprocess="xml-stripblanks">games/table/ui/recre-table-view.ui</file>
    <file preprocess="xml-stripblanks">games/war/ui/recre-war-view.ui</file>
    <file preprocess="xml-stripblanks">ui/cards/recre-match-dialog.ui</file>
    <file preprocess="xml-stripblanks">ui/cards/recre-match-menu.ui</file>
    <file preprocess="xml-stripblanks">ui/cards/recre-match-panel.ui</file>
    <file preprocess="xml-stripblanks">ui/cards/recre-match-room.ui</file>
    <file preprocess="xml-stripblanks">ui/cards/recre-move-list.ui</file>
    <file preprocess="xml-stripblanks">ui/cards/recre-score-dialog.ui</file>
    <file preprocess="xml-stripblanks">ui/cards/recre-seat-view.ui</file>

    <!-- Patiences -->
    <file preprocess="xml-stripblanks">games/patience/ui/recre-patience-dialog.ui</file>
    <file preprocess="xml-stripblanks">games/patience/ui/recre-patience-signpost.ui</file>
    <file preprocess="xml-stripblanks">games/patience/ui/recre-patience-view.ui</file>

    <!-- Word games -->
    <file preprocess="xml-stripblanks">games/hangman/ui/recre-word-chooser.ui</file>
    <file preprocess="xml-stripblanks">games/hangman/ui/recre-word-prompt.ui</file>
    <file preprocess="xml-stripblanks">games/motus/ui/recre-motus-archive.ui</file>
    <file preprocess="xml-stripblanks">games/motus/ui/recre-motus-today-page.ui</file>
    <file preprocess="xml-stripblanks">games/motus/ui/recre-motus-challenge-form.ui</file>
    <file preprocess="xml-stripblanks">games/motus/ui/recre-motus-ending.ui</file>
    <file preprocess="xml-stripblanks">games/motus/ui/recre-motus-mode-menu.ui</file>
  </gresource>
</gresources>
