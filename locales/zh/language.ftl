language-name = 简体中文
language-locale = zh-CN
