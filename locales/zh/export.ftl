export-bad-width = 宽度必须在{ $least }到{ $most }像素之间，不能是{ $width }。
export-bad-height = 高度必须在{ $least }到{ $most }像素之间，不能是{ $height }。
export-odd-side = 视频的宽和高必须是偶数，而{ $side }是奇数。
export-bad-duration = 短片的时长必须在{ $least }到{ $most }秒之间。
export-long-title = 标题最多{ $most }个字符，而这个标题有{ $length }个。
export-too-many-steps = 第{ $first }到{ $last }步共有{ $count }步，而短片最多容纳{ $most }步。请少选几步，或者给短片设定时长。
