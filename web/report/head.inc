<!DOCTYPE html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>jogo</title>
<link rel="stylesheet" href="../board/theme.css">
<link rel="stylesheet" href="../board/board.css">
<link rel="stylesheet" href="report.css">
