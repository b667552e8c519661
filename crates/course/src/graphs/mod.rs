topic! { "", "": }
